//! The manual is true: its commands run and print what it shows, and its links lead somewhere.
//!
//! Each page runs from top to bottom in a scratch folder that holds `scenarios/` and `docs/`. A block whose fence says
//! `title=NAME` is written to that file. In a `console` block, each `$ queuecast` line must print the lines below it,
//! where `...` stands for any number of lines, and must exit with 0 unless `$ echo $?` follows.

use std::fs;
use std::path::{Path, PathBuf};

use queuecast::trace::files_in;

use crate::support::{Folder, project_path, words};

fn pages() -> Vec<PathBuf> {
    let manual = files_in(Path::new(&project_path("docs"))).into_iter();
    let of_tests = ["hadoop", "cluster", "tune"].map(|name| format!("tests/{name}/README.md"));
    let others = ["README.md", "CHANGELOG.md", "CONTRIBUTING.md"].map(String::from).into_iter().chain(of_tests);
    let pages = manual.chain(others.map(|name| project_path(&name).into()));
    pages.filter(|file| file.extension().is_some_and(|kind| kind == "md")).collect()
}

#[test]
fn every_command_prints_what_its_page_shows() {
    let mistakes: Vec<_> =
        pages().iter().filter_map(|page| follow(page).err().map(|why| (page.clone(), why))).collect();
    let mistakes: Vec<_> = mistakes.iter().map(|(page, why)| format!("{}: {why}", page.display())).collect();
    assert!(mistakes.is_empty(), "{}", mistakes.join("\n\n"));
}

#[test]
fn every_link_leads_to_a_file_and_a_heading() {
    let mut broken = Vec::new();
    for page in pages() {
        let text = fs::read_to_string(&page).unwrap();
        let prose: String = text.split("```").step_by(2).collect();
        for link in prose.split("](").skip(1).filter_map(|rest| rest.split(')').next()) {
            let (file, heading) = link.split_once('#').unwrap_or((link, ""));
            let target = if file.is_empty() { page.clone() } else { page.with_file_name(file) };
            let has_heading = || fs::read_to_string(&target).unwrap().lines().any(|line| anchor(line) == heading);
            if !link.starts_with("https://") && !(target.exists() && (heading.is_empty() || has_heading())) {
                broken.push(format!("{}: {link}", page.display()));
            }
        }
    }
    assert!(broken.is_empty(), "{broken:#?}");
}

/// The name by which GitHub links to a heading. Any other line has none.
fn anchor(line: &str) -> String {
    let title = line.strip_prefix('#').unwrap_or_default().trim_start_matches('#').trim().to_lowercase();
    title.replace(' ', "-").replace(|letter: char| !letter.is_alphanumeric() && !"-_".contains(letter), "")
}

fn follow(page: &Path) -> Result<(), String> {
    let mut folder = Folder::with(&[]);
    for file in ["scenarios", "docs"].iter().flat_map(|name| files_in(Path::new(&project_path(name)))) {
        folder.write(file.strip_prefix(project_path("")).unwrap().to_str().unwrap(), fs::read(&file).unwrap());
    }
    for block in fs::read_to_string(page).unwrap().split("```").skip(1).step_by(2) {
        let (fence, content) = block.split_once('\n').unwrap();
        if let Some((_, name)) = fence.split_once("title=") {
            folder.write(name, content);
        } else if fence == "console" {
            run_block(&mut folder, content)?;
        }
    }
    Ok(())
}

fn run_block(folder: &mut Folder, block: &str) -> Result<(), String> {
    let block = format!("\n{}", block.replace("\\\n", " "));
    let mut steps = block.split("\n$ ").skip(1).map(|step| step.split_once('\n').unwrap_or((step, ""))).peekable();
    while let Some((command, shown)) = steps.next() {
        let code = steps.next_if(|(next, _)| *next == "echo $?").map_or(0, |(_, code)| code.trim().parse().unwrap());
        match words(command)[..] {
            ["cd", name] => folder.enter(name),
            ["queuecast", ref arguments @ ..] => {
                let output = folder.run(arguments);
                let printed = output.stderr + &output.stdout;
                if output.code != code || !shows(shown, &printed) {
                    return Err(format!("`{command}` exits with {} and prints:\n{printed}", output.code));
                }
            }
            _ => return Err(format!("`{command}` cannot be tested; put it in a block of another kind")),
        }
    }
    Ok(())
}

/// Whether the runs of lines between the `...` lines are all printed, in that order.
fn shows(shown: &str, printed: &str) -> bool {
    let (shown, printed): (Vec<_>, Vec<_>) = (shown.lines().collect(), printed.lines().map(str::trim_end).collect());
    let mut rest = &printed[..];
    shown.split(|line| *line == "...").filter(|run| !run.is_empty()).all(|run| {
        let start = rest.windows(run.len()).position(|lines| lines == run);
        start.inspect(|start| rest = &rest[start + run.len()..]).is_some()
    })
}

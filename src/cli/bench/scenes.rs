//! Runs each scene of the window in a process of its own, and prints what they measured.

use std::{
    error::Error,
    io::{BufRead, BufReader},
    path::PathBuf,
    process::{Command, Stdio},
    time::Instant,
};

use clap::ValueEnum;

use super::rows::{self, Row};
use crate::{
    app::bench::{self, Figures, Scene, percentile},
    cli::{Outcome, print, tell},
    store::files::Files,
};

const STARTS: usize = 9;
const RUNS_OF_STALLS: usize = 5;

#[derive(clap::Args)]
#[group(id = "window")]
pub struct Args {
    /// The scenes to run [default: all, which takes up to half an hour]
    #[arg(value_name = "SCENE")]
    scenes: Vec<Scene>,
    /// Print JSON in place of the table
    #[arg(long)]
    json: bool,
    /// Run the scene in this process
    #[arg(long, hide = true)]
    here: Option<Scene>,
    /// In place of the scene, a bare window with this many sprites
    #[arg(long, hide = true)]
    bare: Option<u32>,
}

pub fn run(args: &Args, files: Files) -> Outcome {
    if let Some(scene) = args.here {
        return Ok(bench::run(scene, args.bare, files)?);
    }
    let scenes = if args.scenes.is_empty() { Scene::value_variants() } else { &args.scenes };
    let mut all = Vec::new();
    for &scene in scenes {
        tell(format!("Running {}…", name(scene)));
        all.extend(measure(scene)?);
    }
    let text = if args.json {
        serde_json::json!({ "figures": all }).to_string()
    } else {
        rows::table(&all)
    };
    Ok(print(&format!("{text}\n"))?)
}

pub fn name(scene: Scene) -> String {
    scene.to_possible_value().map(|value| value.get_name().into()).unwrap_or_default()
}

fn measure(scene: Scene) -> Result<Vec<Row>, Box<dyn Error>> {
    let (own, bare) = match scene {
        Scene::Start => {
            let (mut own, mut bare) = (Vec::new(), Vec::new());
            // The two take turns, so that both meet the same load on the machine.
            for _ in 0..STARTS {
                own.push(in_a_process(scene, None)?);
                bare.push(in_a_process(scene, Some(1))?);
            }
            (medians(&own), medians(&bare))
        }
        Scene::Library => {
            let folders = [10_000, 100].map(|games| (games, Folder::new()));
            folders.iter().try_for_each(|(games, folder)| bench::fill(&folder.0, *games))?;
            let (mut many, mut few) = (Vec::new(), Vec::new());
            for _ in 0..STARTS {
                many.push(with_data(scene, None, &folders[0].1)?);
                few.push(with_data(scene, None, &folders[1].1)?);
            }
            (medians(&many), medians(&few))
        }
        // A single longest frame may be the system's doing.
        Scene::Stalls => {
            let runs = (0..RUNS_OF_STALLS).map(|_| in_a_process(scene, None));
            (medians(&runs.collect::<Result<Vec<_>, _>>()?), Figures::new())
        }
        Scene::Chain | Scene::Versus => {
            let own = in_a_process(scene, None)?;
            let bare = in_a_process(scene, Some(own["sprites"].round() as u32))?;
            (own, bare)
        }
        _ => (in_a_process(scene, None)?, Figures::new()),
    };
    Ok(rows::of(scene, &own, &bare))
}

fn medians(runs: &[Figures]) -> Figures {
    let median =
        |name: &String| percentile(runs.iter().filter_map(|run| run.get(name).copied()), 0.5);
    runs[0].keys().filter_map(|name| Some((name.clone(), median(name)?))).collect()
}

/// A data folder that goes when this is dropped.
struct Folder(PathBuf);

impl Folder {
    fn new() -> Self {
        let name = format!("tilefall-bench-{:016x}", crate::app::random_number());
        Self(std::env::temp_dir().join(name))
    }
}

impl Drop for Folder {
    fn drop(&mut self) {
        // A scene that saves nothing leaves no folder to remove.
        let _ = std::fs::remove_dir_all(&self.0);
    }
}

fn in_a_process(scene: Scene, bare_sprites: Option<u32>) -> Result<Figures, Box<dyn Error>> {
    with_data(scene, bare_sprites, &Folder::new())
}

/// Runs a scene in a new process. Adds `ms` to its figures, which is the time to its first whole
/// picture.
fn with_data(
    scene: Scene,
    bare_sprites: Option<u32>,
    folder: &Folder,
) -> Result<Figures, Box<dyn Error>> {
    let mut command = Command::new(std::env::current_exe()?);
    command.args(["bench", "--here", &name(scene), "--data-dir"]).arg(&folder.0);
    command.args(bare_sprites.map(|sprites| format!("--bare={sprites}")));
    command.env_remove("TILEFALL_WATCH").env_remove("TILEFALL_FILM");
    let (start, mut line) = (Instant::now(), String::new());
    let mut process = command.stdout(Stdio::piped()).spawn()?;
    let read = BufReader::new(process.stdout.take().expect("it is piped")).read_line(&mut line);
    let ms = start.elapsed().as_secs_f64() * 1000.0;
    process.wait()?;
    let figures = read.ok().and_then(|_| serde_json::from_str::<Figures>(&line).ok());
    let mut figures = figures.ok_or(format!("the scene `{}` ended early", name(scene)))?;
    let since_drawn = figures.remove("ms since drawn").unwrap_or(0.0);
    figures.insert("ms".into(), ms - since_drawn);
    Ok(figures)
}

//! Runs a program on one test in a scratch folder, as a judge would, and gives the verdict.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;
use std::{fmt, slice};

use anyhow::Result;
use walkdir::WalkDir;

use crate::detail::Detail;
use crate::output_limit::{self, Blame, SPARE_MIB};
use crate::process::{supervise, Ending};
use crate::{names, scratch, write};

/// Where a program finds its test, and where its answer is looked for.
pub struct Wiring {
    pub input_files: Vec<String>,
    pub stdin: bool,
    pub output: Output,
}

pub enum Output {
    Stdout,
    File(String),
    /// stdout is redirected into the file, and held open.
    Redirected(String),
    /// The first of the files that was written, else stdout.
    Any(Vec<String>),
}

pub struct Run {
    pub ending: Ending,
    pub time: Duration,
    pub stdout: Vec<u8>,
    pub stderr: Vec<u8>,
    /// What stands in the wiring's place for the answer; `None` if that is a missing file.
    pub answer: Option<Vec<u8>>,
    /// The file that the answer was taken from, unless that was stdout.
    pub answer_file: Option<String>,
    /// The files that the program left, under names that the wiring does not have.
    pub strays: Vec<PathBuf>,
}

#[derive(Clone, Copy)]
pub enum Verdict {
    Ok,
    WrongAnswer,
    RuntimeError,
    TimeLimit,
}

impl Wiring {
    /// Exactly these files, with a stream in place of `None`.
    pub fn new(input: Option<&str>, output: Option<&str>) -> Wiring {
        let output = output.map_or(Output::Stdout, |name| Output::File(name.into()));
        let input_files = input.into_iter().map(String::from).collect();
        Wiring { input_files, stdin: input.is_none(), output }
    }

    /// Suits a program that uses the streams, or the usual files in either letter case.
    pub fn lenient() -> Wiring {
        Wiring {
            input_files: vec!["INPUT.TXT".into(), "input.txt".into()],
            stdin: true,
            output: Output::Any(vec!["OUTPUT.TXT".into(), "output.txt".into()]),
        }
    }

    /// The names of all the files that a run may use.
    pub fn files(&self) -> impl Iterator<Item = &String> {
        self.input_files.iter().chain(self.output.files())
    }

    /// `answer_size` is that of the expected answer: the limit on output is on top of it.
    pub fn run(
        &self,
        mut command: Command,
        input: &[u8],
        answer_size: usize,
        limit: Duration,
    ) -> Result<Run> {
        let scratch = scratch()?;
        let places = Places::new(scratch.path());
        self.give_input(&mut command, &places, input)?;
        self.catch_output(&mut command, &places)?;

        let guard =
            output_limit::guard(scratch.path(), self.answer_places(&places), answer_size as u64);
        let overflow = || guard().map(|blame| places.name_of(blame));
        let (ending, time) = supervise(command, limit, overflow)?;
        Ok(self.collect(&places, ending, time))
    }

    fn give_input(&self, command: &mut Command, places: &Places, input: &[u8]) -> Result<()> {
        fs::create_dir(&places.folder)?;
        for name in &self.input_files {
            write(&places.folder.join(name), input)?;
        }
        command.current_dir(&places.folder).stdin(Stdio::null());
        if self.stdin {
            write(&places.stdin, input)?;
            command.stdin(File::open(&places.stdin)?);
        }
        Ok(())
    }

    fn catch_output(&self, command: &mut Command, places: &Places) -> Result<()> {
        let answer = &self.answer_places(places)[0];
        fs::create_dir_all(answer.parent().unwrap_or(&places.folder))?;
        let is_redirected = matches!(self.output, Output::Redirected(_));
        command.stdout(File::create(if is_redirected { answer } else { &places.stdout })?);
        command.stderr(File::create(&places.stderr)?);
        Ok(())
    }

    /// Reads what the program wrote and lists what it left, unless that is too much.
    fn collect(&self, places: &Places, ending: Ending, time: Duration) -> Run {
        let is_too_much = matches!(ending, Ending::OutputLimit(_));
        let read = |path: &Path| if is_too_much { None } else { fs::read(path).ok() };
        let is_written = |name: &&String| places.folder.join(name).is_file();
        Run {
            ending,
            time,
            stdout: read(&places.stdout).unwrap_or_default(),
            stderr: read(&places.stderr).unwrap_or_default(),
            answer: self.answer_places(places).iter().find_map(|path| read(path)),
            answer_file: self.output.files().iter().find(is_written).cloned(),
            strays: if is_too_much { Vec::new() } else { self.strays(&places.folder) },
        }
    }

    /// As paths from `folder`.
    fn strays(&self, folder: &Path) -> Vec<PathBuf> {
        let is_wired = |file: &Path| self.files().any(|name| folder.join(name) == file);
        let entries = WalkDir::new(folder).sort_by_file_name().into_iter().flatten();
        let strays = entries.filter(|entry| entry.file_type().is_file() && !is_wired(entry.path()));
        strays.filter_map(|entry| Some(entry.path().strip_prefix(folder).ok()?.into())).collect()
    }

    /// Where the answer may be, in the order of looking. There is at least one place.
    fn answer_places(&self, places: &Places) -> Vec<PathBuf> {
        let files = self.output.files().iter().map(|name| places.folder.join(name));
        let may_print = matches!(self.output, Output::Stdout | Output::Any(_));
        files.chain(may_print.then(|| places.stdout.clone())).collect()
    }
}

/// The folder in which a program runs, and beside it the files that hold its streams.
struct Places {
    folder: PathBuf,
    stdin: PathBuf,
    stdout: PathBuf,
    stderr: PathBuf,
}

impl Places {
    fn new(scratch: &Path) -> Places {
        let [folder, stdin, stdout, stderr] =
            ["run", "stdin", "stdout", "stderr"].map(|name| scratch.join(name));
        Places { folder, stdin, stdout, stderr }
    }

    /// As the program knows it: `stderr`, or `the file debug.log`.
    fn name_of(&self, blame: Blame) -> String {
        match blame {
            Blame::File(own) if own.starts_with(&self.folder) => {
                format!("the file {}", names::from(&self.folder, &own))
            }
            Blame::File(stream) => stream.file_name().unwrap_or_default().display().to_string(),
            Blame::Folders => "the run's folders".into(),
        }
    }
}

impl Output {
    fn files(&self) -> &[String] {
        match self {
            Output::Stdout => &[],
            Output::File(name) | Output::Redirected(name) => slice::from_ref(name),
            Output::Any(names) => names,
        }
    }
}

impl fmt::Display for Wiring {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let input = self.input_files.first().map_or("stdin", String::as_str);
        let output = self.output.files().first().map_or("stdout", String::as_str);
        match self.output {
            Output::Redirected(_) => write!(f, "{input} with stdout in {output}"),
            _ => write!(f, "{input} and {output}"),
        }
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Verdict::Ok => "OK",
            Verdict::WrongAnswer => "WA",
            Verdict::RuntimeError => "RE",
            Verdict::TimeLimit => "TL",
        })
    }
}

impl Run {
    /// The verdict and its reason, unless the run is right.
    pub fn fault(&self, expected: &[u8], detail: Detail) -> Option<(Verdict, String)> {
        match (&self.ending, &self.answer) {
            (Ending::TimeLimit(limit), _) => {
                Some((Verdict::TimeLimit, format!("no answer in {limit:?}")))
            }
            (Ending::OutputLimit(place), _) => Some((
                Verdict::WrongAnswer,
                format!(
                    "stopped: over {SPARE_MIB} MiB of output, beyond the answer's size; the \
                     largest part is in {place}"
                ),
            )),
            (Ending::Exit(status), _) if !status.success() => {
                Some((Verdict::RuntimeError, status.to_string()))
            }
            (_, None) => Some((Verdict::WrongAnswer, "wrong answer: no output file".into())),
            (_, Some(got)) => Some((
                Verdict::WrongAnswer,
                format!("wrong answer\n{}", detail.difference(expected, got)?),
            )),
        }
    }
}

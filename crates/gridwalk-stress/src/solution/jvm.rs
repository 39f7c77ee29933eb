//! JVMs that each run one input after another, with fresh classes. Starting one takes as long as a hundred cases.

use std::io::{self, BufReader, Read, Write};
use std::process::{ChildStdin, Command, ExitStatus, Stdio};
use std::sync::Mutex;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use crate::process::{Allowance, Ending, Group, Run, lock};

/// A larger input could fill the pipe, and its time should be measured as a judge would.
pub const INPUT_BYTES: usize = 16 << 10;
/// A run that is no longer wanted gets this long to end, which is cheaper than a new JVM.
const GRACE: Duration = Duration::from_millis(500);
const POLL: Duration = Duration::from_millis(10);

/// The JVMs that are waiting for an input.
#[derive(Debug, Default)]
pub struct Jvms(Mutex<Vec<Jvm>>);

#[derive(Debug)]
struct Jvm {
    inputs: ChildStdin,
    /// Whether the solution failed, and its output.
    replies: Receiver<(bool, Vec<u8>)>,
    _process: Group,
}

impl Jvms {
    pub fn run(&self, command: Command, input: &str, allowance: &Allowance) -> io::Result<Run> {
        let idle = lock(&self.0).pop();
        let mut jvm = idle.map_or_else(|| Jvm::start(command), Ok)?;
        let began = Instant::now();
        // If the JVM is gone, that shows in its reply.
        let _ = jvm.inputs.write_all(&[&(input.len() as u32).to_be_bytes(), input.as_bytes()].concat());
        let (ending, output) = loop {
            match jvm.replies.recv_timeout(POLL) {
                Ok((has_failed, output)) => {
                    lock(&self.0).push(jvm);
                    break (if has_failed { Ending::Threw } else { Ending::Exited(ExitStatus::default()) }, output);
                }
                Err(RecvTimeoutError::Disconnected) => break (Ending::Threw, Vec::new()),
                Err(_) if began.elapsed() >= allowance.time => break (Ending::TimedOut, Vec::new()),
                Err(_) if began.elapsed() >= GRACE && !(allowance.is_wanted)() => {
                    break (Ending::Abandoned, Vec::new());
                }
                Err(_) => {}
            }
        };
        let is_flood = output.len() > allowance.output_bytes && !allowance.may_chatter;
        let (stdout, elapsed) = (String::from_utf8_lossy(&output).into_owned(), began.elapsed());
        let ending = if is_flood { Ending::Flooded } else { ending };
        Ok(Run { ending, stdout, stderr: String::new(), elapsed, has_read_input: true })
    }
}

impl Jvm {
    fn start(mut command: Command) -> io::Result<Jvm> {
        command.arg("many").stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
        // It outlives the thread that starts it, and ends by itself when its input is closed.
        let mut process = Group::spawn(command, false)?;
        let (inputs, output) = process.pipes().ok_or(io::ErrorKind::BrokenPipe)?;
        let (sender, replies) = mpsc::channel();
        let mut output = BufReader::new(output);
        thread::Builder::new()
            .spawn(move || while read_reply(&mut output).is_ok_and(|reply| sender.send(reply).is_ok()) {})?;
        Ok(Jvm { inputs, replies, _process: process })
    }
}

fn read_reply(output: &mut impl Read) -> io::Result<(bool, Vec<u8>)> {
    let (mut head, mut text) = ([0; 5], Vec::new());
    output.read_exact(&mut head)?;
    let [has_failed, length @ ..] = head;
    output.take(u32::from_be_bytes(length).into()).read_to_end(&mut text)?;
    Ok((has_failed != 0, text))
}

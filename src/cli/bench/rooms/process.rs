//! The server under measurement, in a process of its own.

use std::{
    error::Error,
    fs,
    io::{BufRead, BufReader},
    path::PathBuf,
    process::{Child, Command, Stdio},
};

use tokio::{
    io::{AsyncReadExt, AsyncWriteExt},
    net::TcpStream,
};

use crate::{online::Address, server::random_number};

/// Ends the server, and removes its folder, when it is dropped.
struct Owned(Child, PathBuf);

impl Drop for Owned {
    fn drop(&mut self) {
        let _ = self.0.kill().and_then(|()| self.0.wait()).and(fs::remove_dir_all(&self.1));
    }
}

pub struct ServerProcess {
    owned: Owned,
    pub address: Address,
}

impl ServerProcess {
    pub fn start() -> Result<Self, Box<dyn Error>> {
        let folder = std::env::temp_dir().join(format!("tilefall-bench-{:016x}", random_number()));
        let mut command = Command::new(std::env::current_exe()?);
        command.args(["serve", "--listen", "127.0.0.1:0", "--log", "warn", "--data-dir"]);
        let (mut owned, mut line) =
            (Owned(command.arg(&folder).stdout(Stdio::piped()).spawn()?, folder), String::new());
        BufReader::new(owned.0.stdout.take().expect("it is piped")).read_line(&mut line)?;
        Ok(Self { owned, address: line.parse().or(Err("the server did not start"))? })
    }

    /// Reads one of the files in which Linux describes a process. Other systems have none.
    fn described(&self, file: &str) -> Option<String> {
        fs::read_to_string(format!("/proc/{}/{file}", self.owned.0.id())).ok()
    }

    pub fn megabytes(&self, field: &str) -> Option<f64> {
        crate::cli::memory::megabytes(self.owned.0.id(), field)
    }

    pub fn processor_seconds(&self) -> Option<f64> {
        let stat = self.described("stat")?;
        // These are its own time and the system's for it, in hundredths of a second.
        let times = stat.rsplit(')').next()?.split_whitespace().skip(11).take(2);
        times.map(|time| Some(time.parse::<f64>().ok()? / 100.0)).sum()
    }

    pub async fn rooms(&self) -> Option<u64> {
        let (address, mut answer) = (self.address.to_string(), String::new());
        let mut stream = TcpStream::connect(address.trim_start_matches("http://")).await.ok()?;
        stream.write_all(b"GET /health HTTP/1.0\r\n\r\n").await.ok()?;
        stream.read_to_string(&mut answer).await.ok()?;
        serde_json::from_str::<serde_json::Value>(answer.lines().last()?).ok()?["rooms"].as_u64()
    }
}

// Makes every system look like the judge's. It is loaded before the program.
const fs = require("fs");
const { Worker, isMainThread } = require("worker_threads");

// Baekjoon allows 64 MB. Only a worker can be given that much: the main stack of node.exe has 8.
const STACK_MEGABYTES = 65;

function runInWorker() {
  // With these set, the main thread leaves the real streams alone, so they stay blocking, and the input stays open.
  const options = { stdin: true, stdout: true, stderr: true, resourceLimits: { stackSizeMb: STACK_MEGABYTES } };
  const worker = new Worker(process.argv[1], { argv: process.argv.slice(2), ...options });
  worker.on("error", (error) => {
    const isUsers = (line) => !/^\s+at .*\bnode:/.test(line);
    const lines = String((error && error.stack) || error).split("\n");
    fs.writeSync(2, `${lines.filter(isUsers).join("\n")}\n`);
  });
  worker.on("exit", (status) => {
    process.exitCode = status;
  });
}

/** @param {number} descriptor */
function writingTo(descriptor) {
  const { Writable } = require("stream");
  const stream = new Writable({
    write(bytes, _, done) {
      for (let from = 0; from < bytes.length; ) from += fs.writeSync(descriptor, bytes, from);
      done();
    },
  });
  return Object.assign(stream, { fd: descriptor });
}

// A worker's own streams go through the main thread, and lose their end when it exits.
function useRealStreams() {
  const makers = {
    stdin: () => fs.createReadStream("", { fd: 0, autoClose: false }),
    stdout: () => writingTo(1),
    stderr: () => writingTo(2),
  };
  for (const [name, make] of Object.entries(makers)) {
    let stream;
    Object.defineProperty(process, name, { configurable: true, get: () => (stream = stream || make()) });
  }
}

// Programs read /dev/stdin, and many do so only on Linux.
function seemLikeLinux() {
  Object.defineProperty(process, "platform", { value: "linux" });
  const { readFileSync, readFile, openSync, createReadStream } = fs;
  // The judge runs a program in the root folder, so dev/stdin and ./dev/stdin work there too.
  const isInput = (path) => /^[./]*dev\/stdin$/.test(path);
  Object.assign(fs, {
    readFileSync: (path, options) => readFileSync(isInput(path) ? 0 : path, options),
    readFile: (path, ...rest) => Reflect.apply(readFile, fs, [isInput(path) ? 0 : path, ...rest]),
    openSync: (path, flags, mode) => (isInput(path) ? 0 : openSync(path, flags, mode)),
    createReadStream: (path, options) => (isInput(path) ? process.stdin : createReadStream(path, options)),
  });
}

if (isMainThread) {
  Object.assign(require("module"), { runMain: runInWorker });
} else {
  useRealStreams();
  seemLikeLinux();
}

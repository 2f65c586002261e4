// Runs one program on many inputs, each with fresh state. src/checker/running/warm.rs describes the protocol.
const fs = require("fs");
const path = require("path");
const vm = require("vm");
const { Readable } = require("stream");

const real = { ...fs };
const filename = path.resolve(process.argv[2]);
const given = ["exports", "require", "module", "__filename", "__dirname"];
const program = vm.compileFunction(real.readFileSync(filename, "utf8"), given, { filename });
const ownGlobals = new Set(Reflect.ownKeys(globalThis));
/** Thrown in place of ending the process. */
const EXIT = Symbol("exit");

/** @type {{ input: Buffer, read: number, written: Buffer[][], status: number | undefined }} */
let run = { input: Buffer.alloc(0), read: 0, written: [], status: undefined };

/** @param {number} length */
function readExactly(length) {
  const bytes = Buffer.alloc(length);
  for (let from = 0; from < length; ) {
    const count = real.readSync(0, bytes, from, length - from, null);
    if (count === 0) return null;
    from += count;
  }
  return bytes;
}

function nextInput() {
  let length = "";
  for (let byte = readExactly(1); byte; byte = readExactly(1)) {
    if (byte.toString() === "\n") return readExactly(Number(length));
    length += byte.toString();
  }
  return null;
}

/** @param {unknown} file */
const isInput = (file) => file === 0 || /^[./]*dev\/stdin$/.test(String(file));

function restOfInput() {
  const rest = run.input.subarray(run.read);
  run.read = run.input.length;
  return rest;
}

/**
 * Makes `fs[name]` call `instead` for the files that `isOurs` picks.
 * @param {"readFileSync" | "readSync" | "fstatSync" | "writeSync"} name
 * @param {(file: unknown) => boolean} isOurs
 * @param {(...all: any[]) => unknown} instead
 */
function redirect(name, isOurs, instead) {
  const either = (/** @type {unknown[]} */ ...all) => Reflect.apply(isOurs(all[0]) ? instead : real[name], fs, all);
  Object.assign(fs, { [name]: either });
}

redirect("readFileSync", isInput, (_, options) => {
  const encoding = typeof options === "string" ? options : options && options.encoding;
  return encoding ? restOfInput().toString(encoding) : restOfInput();
});
redirect("fstatSync", isInput, () => ({ size: run.input.length }));
redirect("readSync", isInput, (_, into, offset = 0, length = into.length - offset, position = null) => {
  const from = position === null ? run.read : position;
  const count = run.input.copy(into, offset, from, Math.min(from + length, run.input.length));
  if (position === null) run.read += count;
  return count;
});
redirect("writeSync", (file) => file === 1 || file === 2, (descriptor, data, offset = 0) => {
  const bytes = typeof data === "string" ? Buffer.from(data) : Buffer.from(data.subarray(offset));
  if (run.status === undefined) run.written[descriptor - 1].push(bytes);
  return bytes.length;
});

/** @param {unknown} error */
function fail(error) {
  if (error === EXIT) return;
  console.error(error);
  if (run.status === undefined) run.status = 1;
}

/** @param {number} status */
function end(status) {
  const listeners = process.listeners("exit").filter((listener) => !ownListeners.includes(listener));
  for (const listener of listeners) {
    process.removeListener("exit", listener);
    listener(status);
  }
  if (run.status === undefined) run.status = status;
}

/** @param {Buffer} input */
function start(input) {
  run = { input, read: 0, written: [[], []], status: undefined };
  process.exitCode = undefined;
  const stdin = new Readable({
    read() {
      this.push(restOfInput());
      this.push(null);
    },
  });
  Object.defineProperty(process, "stdin", { configurable: true, value: Object.assign(stdin, { fd: 0 }) });
  const main = { exports: {} };
  const required = Object.assign((/** @type {string} */ name) => require(name), { main });
  program.call(main.exports, main.exports, required, main, filename, __dirname);
}

function reply() {
  end(Number(process.exitCode || 0));
  const [output, errors] = run.written.map((parts) => Buffer.concat(parts));
  const bytes = Buffer.concat([Buffer.from(`${run.status} ${output.length} ${errors.length}\n`), output, errors]);
  for (let from = 0; from < bytes.length; ) from += real.writeSync(1, bytes, from);
  for (const name of Reflect.ownKeys(globalThis)) {
    if (!ownGlobals.has(name)) Reflect.deleteProperty(globalThis, name);
  }
}

function next() {
  const input = nextInput();
  if (!input) return;
  setImmediate(start, input);
  // The program has ended when nothing is left to wait for.
  process.once("beforeExit", () => {
    reply();
    next();
  });
}

const ownListeners = process.listeners("exit");
process.on("uncaughtException", fail);
process.exit = (status) => {
  end(Number(status === undefined ? process.exitCode || 0 : status));
  throw EXIT;
};
next();

// Makes every system look like the judge's: programs read /dev/stdin, and many do so only on Linux.
const fs = require("fs");

Object.defineProperty(process, "platform", { value: "linux" });

const { readFileSync, readFile, openSync, createReadStream } = fs;
// The judge runs a program in the root folder, so dev/stdin and ./dev/stdin work there too.
const isInput = (path) => /^[./]*dev\/stdin$/.test(path);
fs.readFileSync = (path, ...rest) => readFileSync(isInput(path) ? 0 : path, ...rest);
fs.readFile = (path, ...rest) => readFile(isInput(path) ? 0 : path, ...rest);
fs.openSync = (path, ...rest) => (isInput(path) ? 0 : openSync(path, ...rest));
fs.createReadStream = (path, ...rest) => (isInput(path) ? process.stdin : createReadStream(path, ...rest));

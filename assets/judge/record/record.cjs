// Logs the values of a rewritten program. src/checker/recorder/log.rs describes the log.
const fs = require("fs");

const [MAX_EVENTS, MAX_FIELDS, HUGE] = [1000000, 8, 4e18];
const file = fs.openSync("mazewright-log", "w");
let [pending, count] = ["", 0];

function flush() {
  fs.writeSync(file, pending);
  pending = "";
}

/** @param {string} line */
function write(line) {
  count += 1;
  pending += count === MAX_EVENTS ? `${line}\ncut\n` : `${line}\n`;
  if (pending.length > 4096 || count === MAX_EVENTS) flush();
}

/** @param {any} value @param {number} depth @returns {string[]} */
function fields(value, depth) {
  if (typeof value === "boolean") return [value ? "b1" : "b0"];
  if (typeof value === "number") return Number.isNaN(value) ? [] : [String(Math.trunc(Math.max(-HUGE, Math.min(HUGE, value))))];
  if (typeof value === "string") {
    if (value.length === 1) return [`c${value.charCodeAt(0)}`];
    return /^\d{1,4}([, _-] ?\d{1,4}){1,3}$/.test(value) ? value.split(/\D+/) : [];
  }
  if (typeof value !== "object" || value === null || depth === 2 || value.length > MAX_FIELDS) return [];
  const parts = Object.values(value).slice(0, MAX_FIELDS);
  return ["("].slice(depth).concat(...parts.map((part) => fields(part, depth + 1)));
}

/** @param {number} site @param {any} [given] */
function value(site, given) {
  if (count < MAX_EVENTS) write(`${site} ${fields(given, 0).join(" ")}`);
  return given;
}

/** @param {number} site @param {any} given */
function test(site, given) {
  value(site, Boolean(given));
  return given;
}

/** @param {number} site @param {any} given @param {any} [array] */
function index(site, given, array) {
  const hasLength = Array.isArray(array) || typeof array === "string";
  if (count < MAX_EVENTS && hasLength && Number.isInteger(given) && (given < 0 || given >= array.length)) {
    write(`${site} ${given} !${array.length}`);
    return given;
  }
  return value(site, given);
}

function begin() {
  count = 0;
  write("begin");
}

Object.assign(globalThis, { _mazewrightBegin: begin });
process.on("exit", flush);
module.exports = { value, test, index, mark: value };

// Runs a solution under its own name, from a copy in UTF-8, whatever a package.json beside it says.
//
// Arguments: what to do, the copy, the name, and for a function its name. `probe` writes to the file `probe` whether
// loading the solution reads input, and then why the function cannot be called, if it cannot.

const fs = require("fs");
const Module = require("module");
const path = require("path");

const [mode, copy, name, wanted] = process.argv.slice(2);
const { readFile, readFileSync, writeFileSync } = fs;
const write = process.stdout.write.bind(process.stdout);
const isInput = (file) => file === 0 || /^[./]*dev\/stdin$/.test(file);
let hasRead = false;

// Windows has no /dev/stdin, and a judge that runs solutions in its root folder needs no first slash. So each way to
// open it is given standard input itself. `createReadStream` calls `open`.
const WAYS_TO_OPEN = [
  [fs, "readFileSync", (...rest) => readFileSync(0, ...rest)],
  [fs, "readFile", (...rest) => readFile(0, ...rest)],
  [fs.promises, "readFile", async (...rest) => readFileSync(0, ...rest)],
  [fs, "openSync", () => 0],
  [fs, "open", (...rest) => process.nextTick(rest.pop(), null, 0)],
];
for (const [owner, way, onInput] of WAYS_TO_OPEN) {
  const original = owner[way];
  owner[way] = (file, ...rest) => {
    if (!isInput(file)) return original(file, ...rest);
    hasRead = true;
    return onInput(...rest);
  };
}

function load() {
  if (copy.endsWith(".mjs")) return import(require("url").pathToFileURL(copy));
  const solution = new Module(name);
  Object.assign(solution, { filename: name, paths: Module._nodeModulePaths(path.dirname(name)) });
  if (mode === "program") process.mainModule = solution;
  solution._compile(readFileSync(copy, "utf8"), name);
}

// The copy ends with a line that hands over the function and the class `Solution`.
async function findFunction() {
  await load();
  const [free, Owner] = globalThis.gridwalkFound;
  return free || (Owner && Owner.prototype[wanted] && Owner.prototype[wanted].bind(new Owner()));
}

async function probe() {
  const { get } = Object.getOwnPropertyDescriptor(process, "stdin");
  Object.defineProperty(process, "stdin", { get: () => ((hasRead = true), get.call(process)) });
  let fault = "the file ends before the function can be called";
  const report = path.join(path.dirname(copy), "probe");
  process.on("exit", () => writeFileSync(report, `${hasRead ? "reads" : ""}\n${fault}`));
  try {
    fault = typeof (await findFunction()) === "function" ? "" : `there is no function \`${wanted}\``;
  } catch (error) {
    fault += `:\n${error}`;
  }
  process.exit(0);
}

async function call() {
  const values = readFileSync(0, "utf8").trim().split("\n").map((line) => JSON.parse(line));
  const text = (answer, gap) => (Array.isArray(answer) ? answer.map((it) => text(it, " ")).join(gap) : `${answer}`);
  const answer = (await findFunction())(...values);
  write(`<gridwalk-returned>${text(answer, "\n")}</gridwalk-returned>`);
}

process.argv = [process.argv[0], name];
Promise.resolve({ program: load, probe, function: call }[mode]()).catch((error) => {
  console.error(error);
  process.exitCode = 1;
});

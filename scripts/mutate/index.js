// Breaks one check of the contracts at a time, in a scratch copy, and lists the breaks that no test notices.
// Usage: node scripts/mutate [part of a mutant's name]...
const { spawnSync } = require("node:child_process");
const fs = require("node:fs");
const os = require("node:os");
const path = require("node:path");
const { withSource } = require("./artifacts");
const mutants = require("./mutants");

const root = path.resolve(module.path, "../..");

// Quickest first. The test left out measures gas, which means nothing without the optimizer.
const unitTests = [
  ["--no-match-contract", "Anchors|Limits|Invariants|Shares"],
  ["--match-contract", "Anchors|Limits", "--no-match-test", "test_anAmendmentReplacesAll16Agents"],
];

function copyProject() {
  const scratch = fs.mkdtempSync(path.join(os.tmpdir(), "surety-mutate-"));
  for (const part of ["contracts", "test/contracts", "scripts", "foundry.toml"]) {
    fs.cpSync(path.join(root, part), path.join(scratch, part), { recursive: true });
  }
  fs.symlinkSync(path.join(root, "node_modules"), path.join(scratch, "node_modules"));
  return scratch;
}

function forge(scratch, args) {
  const run = spawnSync("scripts/foundry", ["forge", ...args, "--color", "never"], {
    cwd: scratch,
    env: { PATH: process.env.PATH, HOME: process.env.HOME, FOUNDRY_OPTIMIZER: "false" },
    encoding: "utf8",
    maxBuffer: 1 << 28,
  });
  if (run.error) throw run.error;
  return { passed: run.status === 0, output: run.stdout + run.stderr };
}

// Returns the line of the first test that fails, or undefined. Anything else that goes wrong is an error.
function firstFailure(scratch, filter) {
  fs.rmSync(path.join(scratch, "build/invariant-failures"), { recursive: true, force: true });
  const { passed, output } = forge(scratch, ["test", "--fail-fast", ...filter]);
  if (passed && output.includes("[PASS]")) return undefined;
  const failure = output.match(/^\[FAIL.*/m);
  if (!failure) throw new Error(`forge ran no test:\n${output}`);
  return failure[0];
}

// A mutant aimed at an invariant counts only if that invariant's own assertion fails. A unit test must catch any other.
function killerOf(scratch, invariant) {
  if (invariant) {
    const failure = firstFailure(scratch, ["--match-test", `invariant_${invariant}_`]);
    return failure?.includes(`invariant ${invariant}:`) ? failure : undefined;
  }
  for (const filter of unitTests) {
    const failure = firstFailure(scratch, filter);
    if (failure) return failure;
  }
}

// A test that fails anyway would seem to kill every mutant. So would a fault in how mutants are loaded.
function checkBaseline(scratch, chosen) {
  const build = forge(scratch, ["build"]);
  if (!build.passed) throw new Error(build.output);
  const everywhere = "contracts/lib/Chain.sol";
  withSource(scratch, everywhere, fs.readFileSync(path.join(scratch, everywhere), "utf8"), () => {
    for (const invariant of new Set(chosen.map((mutant) => mutant.invariant))) {
      const failure = killerOf(scratch, invariant);
      if (failure) throw new Error(`a test fails with no mutant: ${failure}`);
    }
  });
}

function mutated(scratch, { name, file, from, to }) {
  const parts = fs.readFileSync(path.join(scratch, file), "utf8").split(from);
  if (parts.length !== 2) throw new Error(`${name}: ${file} has "${from}" ${parts.length - 1} times, not once`);
  return parts.join(to);
}

function survivorsOf(scratch, chosen) {
  const sources = chosen.map((mutant) => mutated(scratch, mutant));
  checkBaseline(scratch, chosen);
  return chosen.filter(({ name, file, invariant }, i) => {
    process.stdout.write(`${name}: `);
    const killer = withSource(scratch, file, sources[i], () => killerOf(scratch, invariant));
    console.log(killer ? `killed by ${killer.match(/\] (test\w+)\(/)?.[1] ?? killer}` : "SURVIVED");
    return !killer;
  });
}

function main(words) {
  const chosen = mutants.filter(({ name }) => words.length === 0 || words.some((word) => name.includes(word)));
  if (chosen.length === 0) throw new Error(`no mutant's name has ${words.join(" or ")}`);
  const scratch = copyProject();
  try {
    const survivors = survivorsOf(scratch, chosen);
    console.log(`\n${chosen.length - survivors.length} of ${chosen.length} mutants killed`);
    for (const { name, file } of survivors) console.log(`survived: ${name} (${file})`);
    return survivors.length === 0 ? 0 : 1;
  } finally {
    fs.rmSync(scratch, { recursive: true });
  }
}

try {
  process.exitCode = main(process.argv.slice(2));
} catch (error) {
  console.error(error.message);
  process.exitCode = 2;
}

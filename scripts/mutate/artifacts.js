// Puts a mutant's bytecode in forge's artifacts, where the tests load it from. A compiler that stays warm in this
// process takes a fraction of the time that a `forge build` would.
const fs = require("node:fs");
const path = require("node:path");
const solc = require("solc");

function importsOf(project, file) {
  const source = fs.readFileSync(path.join(project, file), "utf8");
  return [...source.matchAll(/from "(\.[^"]+)"/g)].map(([, target]) => path.posix.join(path.dirname(file), target));
}

// A library in logic/ is linked, so its code is in no contract that imports it.
function embeds(project, file, part) {
  const inlined = importsOf(project, file).filter((target) => !target.startsWith("contracts/logic/"));
  return file === part || inlined.some((target) => embeds(project, target, part));
}

function deployedWith(project, part) {
  const logic = fs.readdirSync(path.join(project, "contracts/logic")).map((name) => `logic/${name}`);
  const deployed = ["Escrow.sol", "Anchors.sol", "Forwarder.sol", ...logic].map((file) => `contracts/${file}`);
  return deployed.filter((file) => embeds(project, file, part));
}

function compile(project, files, part, source) {
  const read = (file) =>
    file === part ? source : fs.readFileSync(path.join(project, file.replace(/^@/, "node_modules/@")), "utf8");
  const outputs = ["bytecode", "deployedBytecode"].flatMap((code) => [`evm.${code}.object`, `evm.${code}.linkReferences`]);
  const input = {
    language: "Solidity",
    sources: Object.fromEntries(files.map((file) => [file, { content: read(file) }])),
    settings: {
      evmVersion: "cancun",
      outputSelection: Object.fromEntries(files.map((file) => [file, { "*": outputs }])),
    },
  };
  const output = JSON.parse(solc.compile(JSON.stringify(input), { import: (file) => ({ contents: read(file) }) }));
  const error = output.errors?.find(({ severity }) => severity === "error");
  if (error) throw new Error(`the mutant does not compile:\n${error.formattedMessage}`);
  return output.contracts;
}

// Runs `test` while the artifacts hold the code that `source`, in place of the file `part`, compiles to.
function withSource(project, part, source, test) {
  const files = deployedWith(project, part);
  const compiled = compile(project, files, part, source);
  const originals = files.map((file) => {
    const name = path.basename(file, ".sol");
    const artifact = path.join(project, "build/contracts", `${name}.sol`, `${name}.json`);
    const original = fs.readFileSync(artifact, "utf8");
    fs.writeFileSync(artifact, JSON.stringify({ ...JSON.parse(original), ...compiled[file][name].evm }));
    return [artifact, original];
  });
  const result = test();
  for (const [artifact, original] of originals) fs.writeFileSync(artifact, original);
  return result;
}

module.exports = { withSource };

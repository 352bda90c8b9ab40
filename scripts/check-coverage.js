// Fails unless the tests take enough of the branches in contracts/. Usage: node scripts/check-coverage.js LCOV PERCENT
const fs = require("node:fs");

const [report, floor] = process.argv.slice(2);
const records = fs
  .readFileSync(report, "utf8")
  .split("end_of_record")
  .filter((record) => /^SF:contracts\//m.test(record));
const total = (field) =>
  records.reduce((sum, record) => sum + Number(record.match(new RegExp(`^${field}:(\\d+)`, "m"))?.[1] ?? 0), 0);

const [taken, found] = [total("BRH"), total("BRF")];
const percent = (100 * taken) / found;
console.log(`${taken} of ${found} branches in contracts/ are taken: ${percent.toFixed(1)}%, and ${floor}% is needed`);
process.exitCode = percent >= Number(floor) ? 0 : 1;

// Hands to the browser's wallet (EIP-1193) what the server built, and posts the result back.
// A form with data-sign-in signs in. One with data-request holds calls to send, or typed data to sign.

const REJECTED = 4001;
const UNKNOWN_CHAIN = 4902;
const ALREADY_ASKED = -32002;

const POLL_MS = 1000;
const PATIENCE_MS = 120_000;

// Trouble is already in words for the user.
class Trouble extends Error {}

const ask = (method, ...params) => window.ethereum.request({ method, params });
const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

function say(form, text, tone = "") {
  const line = Object.assign(document.createElement("p"), { className: `notice ${tone}` });
  for (const [i, textContent] of text.split("`").entries()) {
    line.append(i % 2 ? Object.assign(document.createElement("code"), { textContent }) : textContent);
  }
  form.querySelector("[data-status]").replaceChildren(line);
}

function explain(error) {
  if (error instanceof Trouble) return error.message;
  if (error?.code === REJECTED) return "You declined in your wallet, so this went no further.";
  if (error?.code === ALREADY_ASKED) return "Your wallet already has a request open. Answer that one, and try again.";
  return `That did not work: ${error?.message ?? error}`;
}

async function connect(form) {
  if (!window.ethereum) {
    throw new Trouble("This browser has no wallet. Install one and reload the page, or use the surety command.");
  }
  say(form, "Waiting for your wallet…");
  const accounts = await ask("eth_requestAccounts");
  if (accounts.length === 0) throw new Trouble("Your wallet shared no account. Unlock it, and try again.");
  return accounts;
}

// Before every request, since a wallet can be switched at any time.
async function prepare(form, { account, chainId }) {
  if (!(await connect(form)).some((shared) => shared.toLowerCase() === account.toLowerCase())) {
    throw new Trouble(`You signed in as ${account}, but your wallet is on another account. Switch it back, or sign in again.`);
  }
  const isOnChain = async () => BigInt(await ask("eth_chainId")) === BigInt(chainId);
  if (await isOnChain()) return;
  try {
    await ask("wallet_switchEthereumChain", { chainId });
  } catch (error) {
    if (error?.code !== UNKNOWN_CHAIN) throw error;
  }
  if (!(await isOnChain())) {
    throw new Trouble(`Your wallet is not on chain ${BigInt(chainId)}. Add that network to it, switch to it, and try again.`);
  }
}

// The host words its own refusals.
async function post(path, body) {
  const reply = await fetch(path, { method: "POST", headers: { Accept: "text/plain" }, body }).catch(() => null);
  if (reply?.ok) return reply.text();
  const isPlain = reply?.headers.get("Content-Type")?.startsWith("text/plain");
  throw new Trouble(isPlain ? await reply.text() : "The host did not answer, so this went no further. Try again soon.");
}

async function signIn(form) {
  const [account] = await connect(form);
  return ask("personal_sign", await post("/console/challenge", new URLSearchParams({ account })), account);
}

// Has the host simulate the steps from one on, and confirm that they are still those on the page.
function check(form, { check: path, calls }, from) {
  const body = new URLSearchParams(new FormData(form));
  const steps = body.getAll("step").slice(from);
  body.delete("step");
  for (const step of steps) body.append("step", step);
  body.set("result", calls[from - 1]?.hash ?? "");
  return post(path, body);
}

async function receiptOf(hash) {
  for (const until = Date.now() + PATIENCE_MS; Date.now() < until; await sleep(POLL_MS)) {
    const receipt = await ask("eth_getTransactionReceipt", hash).catch(() => null); // a node's hiccup loses nothing
    if (receipt?.blockNumber) return receipt;
  }
  throw new Trouble(
    `Transaction ${hash} is not mined yet. Press the button to wait on: it will not be sent twice. ` +
      "If you sped it up or cancelled it, reload the page once your wallet shows that as done.",
  );
}

// A call keeps its hash, so that another try goes on from where the last one stopped.
async function send(form, request) {
  const { account, chainId, calls } = request;
  for (const [i, call] of calls.entries()) {
    if (call.mined) continue;
    await prepare(form, request);
    const step = calls.length > 1 ? `step ${i + 1} of ${calls.length}` : "the transaction";
    if (!call.hash) {
      await check(form, request, i);
      say(form, `Confirm ${step} in your wallet.`);
      call.hash = await ask("eth_sendTransaction", { from: account, to: call.to, data: call.data, chainId });
    }
    say(form, `Waiting for ${step} to be mined…`);
    call.mined = Number((await receiptOf(call.hash)).status) === 1;
    if (!call.mined) throw new Trouble(`The chain refused transaction ${call.hash}. Reload the page to see why.`);
  }
  return calls.at(-1).hash;
}

async function sign(form, request) {
  await prepare(form, request);
  say(form, "Read the terms in your wallet, and sign there.");
  return ask("eth_signTypedData_v4", request.account, JSON.stringify(request.typedData));
}

function taskOf(form) {
  if ("signIn" in form.dataset) return () => signIn(form);
  if (!("request" in form.dataset)) return null;
  const request = JSON.parse(form.dataset.request);
  return () => (request.typedData ? sign(form, request) : send(form, request));
}

for (const form of document.querySelectorAll("form[method=post]")) {
  const task = taskOf(form);
  // Not `disabled`, which would take the keyboard's focus away.
  const setBusy = (busy) => {
    form.ariaBusy = busy;
    for (const button of form.querySelectorAll("button")) button.ariaDisabled = busy;
  };
  window.addEventListener("pageshow", (event) => event.persisted && setBusy(false));
  form.addEventListener("submit", async (event) => {
    const busy = form.ariaBusy === "true";
    if (busy || task) event.preventDefault();
    if (busy) return;
    setBusy(true);
    if (!task) return;
    try {
      form.elements.result.value = await task();
      say(form, "Your wallet is done. Telling the host…");
      form.submit();
    } catch (error) {
      say(form, explain(error), "bad");
      setBusy(false);
    }
  });
}

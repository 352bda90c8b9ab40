export { Surety } from "./client.js";
export { BadWebhook, Denied, FactsChanged, Halted, Rejected, Stopped, SuretyError, Unavailable } from "./errors.js";
export { verifyWebhook } from "./webhook.js";

export { Surety } from "./client.js";
export { BadWebhook, Denied, FactsChanged, Halted, Stopped, SuretyError, Unavailable } from "./errors.js";
export type * from "./types.js";
export { verifyWebhook } from "./webhook.js";

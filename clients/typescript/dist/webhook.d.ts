import type { WebhookEvent } from "./types.js";
/** Node's headers, or those of a fetch Request. */
type AnyHeaders = Record<string, string | string[] | undefined> | Iterable<[string, string]>;
/**
 * Returns a webhook's event, or throws BadWebhook. Give the body exactly as it came. An event may
 * come twice, with the same id.
 */
export declare function verifyWebhook(secret: string, headers: AnyHeaders, body: string | Uint8Array, toleranceSeconds?: number): WebhookEvent;
export {};

import { createHmac, timingSafeEqual } from "node:crypto";

import { BadWebhook } from "./errors.js";
import type { WebhookEvent } from "./types.js";

/** Node's headers, or those of a fetch Request. */
type AnyHeaders = Record<string, string | string[] | undefined> | Iterable<[string, string]>;

/**
 * Returns a webhook's event, or throws BadWebhook. Give the body exactly as it came. An event may
 * come twice, with the same id.
 */
export function verifyWebhook(secret: string, headers: AnyHeaders, body: string | Uint8Array, toleranceSeconds = 300): WebhookEvent {
  const key = Buffer.from(secret.trim().replace(/^whsec_/, ""), "base64");
  if (key.length === 0) {
    throw new TypeError("the webhook's secret is empty");
  }
  const pairs = Symbol.iterator in headers ? [...headers] : Object.entries(headers);
  const header = (name: string) => String(pairs.find(([given]) => given.toLowerCase() === name)?.[1] ?? "");

  const sent = header("webhook-timestamp");
  if (!/^\d{1,12}$/.test(sent) || Math.abs(Date.now() / 1000 - Number(sent)) > toleranceSeconds) {
    throw new BadWebhook("webhook", "the webhook's timestamp is missing, or far from this machine's clock");
  }
  const want = Buffer.from("v1," + createHmac("sha256", key).update(`${header("webhook-id")}.${sent}.`).update(body).digest("base64"));
  const signatures = header("webhook-signature").split(" ").map((text) => Buffer.from(text));
  if (!signatures.some((signature) => signature.length === want.length && timingSafeEqual(signature, want))) {
    throw new BadWebhook("webhook", "the webhook is not signed with this secret");
  }
  return JSON.parse(Buffer.from(body).toString()) as WebhookEvent;
}

// Replies have the fields that most callers need. The sidecar's /openapi.json has them all.
export {};

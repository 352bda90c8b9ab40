import type { Options } from "./types.js";
/** Speaks to one sidecar. It follows no redirect, so content goes nowhere else. */
export declare class Transport {
    #private;
    constructor({ url, token, timeoutMs }: Options);
    get<T>(path: string, query: Record<string, string | undefined>): Promise<T>;
    post<T>(path: string, body: object): Promise<T>;
}

export type Json = null | boolean | number | string | readonly Json[] | JsonObject;

/** A member that is `undefined` is left out when the object is written. */
export interface JsonObject {
  readonly [key: string]: Json | undefined;
}

/** The keys and indexes that lead to a value in a document. */
export type JsonPath = readonly (string | number)[];

export type Env = Readonly<Record<string, string | undefined>>;

/** A value, or the reason why there is none. */
export type Result<T> = { value: T; fault?: undefined } | { value?: undefined; fault: string };

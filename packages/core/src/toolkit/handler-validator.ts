import { faultAt, type Schema, type Validator } from "./validate.ts";
import { asObject, asString, lookUp } from "./values.ts";

/** Builders of zod schemas, by field. A name that ends in `?` is that of an optional field. */
type Fields = Readonly<Record<string, () => Schema<unknown>>>;

type Built<Builder> = Builder extends () => { parse(...args: never[]): infer T } ? T : never;

type ValuesOf<F> = { [K in keyof F as K extends `${string}?` ? never : K]: Built<F[K]> } & {
  [K in keyof F as K extends `${infer Name}?` ? Name : never]?: Built<F[K]>;
};

type HandlerOf<Types> = { [Type in keyof Types]: { type: Type } & ValuesOf<Types[Type]> }[keyof Types];

/**
 * Checks a handler by the fields of its `type`. It builds the schema of a field only when a handler has that field:
 * every start reads handlers, most have two or three, and a schema for all of them takes longer than the reading.
 */
export function handlerValidator<Types extends Readonly<Record<string, Fields>>>(
  types: Types,
): Validator<HandlerOf<Types>> {
  const schemas = new Map<Fields[string], Schema<unknown>>();
  return (value) => {
    const entry = asObject(value);
    const fields = lookUp(types, asString(entry.type) ?? "");
    if (!fields) return faultAt(value, { path: ["type"], message: "", values: Object.keys(types) });
    const checked: Record<string, unknown> = { type: entry.type };
    for (const [key, build] of Object.entries(fields)) {
      const name = key.endsWith("?") ? key.slice(0, -1) : key;
      if (name !== key && entry[name] === undefined) continue;
      const schema = schemas.get(build) ?? build();
      schemas.set(build, schema);
      const parsed = schema.safeParse(entry[name]);
      if (!parsed.success) return faultAt(value, parsed.error.issues[0], [name]);
      checked[name] = parsed.data;
    }
    return { value: checked as HandlerOf<Types> };
  };
}

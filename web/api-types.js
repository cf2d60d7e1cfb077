// Writes generated/api.ts: the type of each route's request and reply, from the OpenAPI document.
// A schema that the Rust crates already export as a TypeScript type is imported, and not repeated.
//
// The usual generator, openapi-typescript, needs the compiler API that TypeScript 7 no longer has.

import { readFileSync, writeFileSync } from "node:fs";

const at = (path) => new URL(path, import.meta.url);
const { paths, components } = JSON.parse(readFileSync(at("../docs/openapi.json"), "utf8"));
const exported = readFileSync(at("generated/types/protocol.ts"), "utf8");

/** `fields` are `[name, type, isRequired]`. */
function objectType(fields) {
  const lines = fields.map(
    ([name, type, isRequired]) => `${name}${isRequired ? "" : "?"}: ${type}`,
  );
  return `{ ${lines.join("; ")} }`;
}

function typeOf(schema) {
  if (schema.$ref) {
    const name = schema.$ref.split("/").at(-1);
    const isExported = exported.includes(`export type ${name} =`);
    return isExported ? `protocol.${name}` : typeOf(components.schemas[name]);
  }
  if (schema.enum) return `(${schema.enum.map((value) => JSON.stringify(value)).join(" | ")})`;
  if (schema.oneOf) return `(${schema.oneOf.map(typeOf).join(" | ")})`;
  if (schema.allOf) return `(${schema.allOf.map(typeOf).join(" & ")})`;
  if (Array.isArray(schema.type)) {
    return typeOf({ oneOf: schema.type.map((type) => ({ ...schema, type })) });
  }
  if (schema.type === "array") return `${typeOf(schema.items)}[]`;
  if (schema.type === "object") {
    const { properties, required = [], additionalProperties: values } = schema;
    if (!properties) return `Record<string, ${values ? typeOf(values) : "unknown"}>`;
    const field = ([name, value]) => [JSON.stringify(name), typeOf(value), required.includes(name)];
    return objectType(Object.entries(properties).map(field));
  }
  return schema.type === "integer" ? "number" : (schema.type ?? "unknown");
}

function contentType({ content = {} }) {
  if ("application/octet-stream" in content) return "Uint8Array";
  return typeOf(content["application/json"]?.schema ?? {});
}

function requestType({ parameters = [], requestBody }) {
  const fields = [];
  for (const place of ["path", "query"]) {
    const named = parameters.filter((parameter) => parameter.in === place);
    const type = objectType(named.map((it) => [it.name, typeOf(it.schema), it.required]));
    if (named.length > 0) fields.push([place, type, named.some((it) => it.required)]);
  }
  if (requestBody) fields.push(["body", contentType(requestBody), requestBody.required]);
  if (parameters.some(({ name }) => name.toLowerCase() === "idempotency-key")) {
    fields.push(["idempotencyKey", "string", false]);
  }
  // An empty type would accept anything.
  return fields.length > 0 ? objectType(fields) : "{ body?: never }";
}

function replyType({ responses }) {
  const successes = Object.entries(responses).filter(([status]) => status.startsWith("2"));
  return [...new Set(successes.map(([, response]) => contentType(response)))].join(" | ");
}

const routes = Object.entries(paths).flatMap(([path, operations]) =>
  Object.entries(operations).map(([method, operation]) => {
    const route = `${method.toUpperCase()} ${path.replace("/api/v1", "")}`;
    return `  "${route}": { request: ${requestType(operation)}; reply: ${replyType(operation)} };\n`;
  }),
);
writeFileSync(
  at("generated/api.ts"),
  `import type * as protocol from "./types/protocol";\n\nexport interface Routes {\n${routes.join("")}}\n`,
);

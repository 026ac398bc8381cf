import type { IncomingMessage } from 'node:http';
import { createParamDecorator, type ExecutionContext } from '@nestjs/common';
import { ApiBody, ApiConsumes, ApiHeader, ApiQuery } from '@nestjs/swagger';
import { validateSync } from 'class-validator';
import type { FastifyRequest } from 'fastify';
import { fieldsOf, isRecord, malformed, suggesting, type Field, type FieldType } from '#campaign';
import { closest } from '#rules';
import { objectSchema, schemaOf, type Schema } from '../openapi/field-schemas.js';
import { readJson } from './body.js';

/** A class whose fields are declared as a command's are, with `@Needs` and `@Takes`. */
type InputClass = new () => object;

function requestOf(context: ExecutionContext): FastifyRequest {
  return context.switchToHttp().getRequest<FastifyRequest>();
}

/** A handler's parameter, and what the OpenAPI document says of it. */
export function parameter(
  read: (request: FastifyRequest) => unknown,
  ...documentation: MethodDecorator[]
): ParameterDecorator {
  const inject = createParamDecorator((_data: unknown, context) => read(requestOf(context)))();
  return (target, key = '', index) => {
    inject(target, key, index);
    const descriptor = Object.getOwnPropertyDescriptor(target, key) ?? {};
    for (const document of documentation) document(target, key, descriptor);
  };
}

function checked(Input: InputClass, fields: readonly Field[], given: (field: Field) => unknown): object {
  const input = new Input() as Record<string, unknown>;
  for (const field of fields) {
    const value = given(field);
    const empty = value === undefined || value === null || (Array.isArray(value) && value.length === 0);
    if (!empty) input[field.name] = field.type.tidy ? field.type.tidy(value) : value;
  }
  const [error] = validateSync(input, { stopAtFirstError: true });
  if (!error) return input;
  const expects = fields.find(({ name }) => name === error.property)?.type.expects;
  throw malformed(`${error.property} ${error.value === undefined ? 'is needed:' : 'must be'} ${expects}.`);
}

function fromText({ shape }: FieldType, text: unknown): unknown {
  if (typeof text !== 'string') return text;
  if (shape === 'flag') return text === 'false' ? false : text === 'true' || text === '' || text;
  if (text === '') return undefined;
  // In a query string, the + of "+3" arrives as a space.
  return shape === 'integer' && /^[ +-]?\d+$/.test(text) ? Number(text) : text;
}

/** A parameter that the route doesn't take is ignored, unless it looks like a slip for one that it does. */
export function QueryOf(Input: InputClass): ParameterDecorator {
  const fields = fieldsOf(Input.prototype);
  const names = fields.map(({ name }) => name);
  const read = (request: FastifyRequest): object => {
    const query = request.query as Record<string, unknown>;
    const slip = Object.keys(query).find((key) => !names.includes(key) && closest(key.slice(0, 60), names));
    if (slip !== undefined) throw malformed(`This route has no parameter ${suggesting(slip, names)}`);
    return checked(Input, fields, ({ name, type }) => fromText(type, query[name]));
  };
  const documentation = fields.map(({ name, required, about, type }) =>
    ApiQuery({ name, required, description: about, schema: schemaOf(type) }),
  );
  return parameter(read, ...documentation);
}

export function BodyOf(Input: InputClass): ParameterDecorator {
  const fields = fieldsOf(Input.prototype);
  const names = fields.map(({ name }) => name);
  const read = async (request: FastifyRequest): Promise<object> => {
    const body = await readJson(request.raw);
    if (!isRecord(body)) throw malformed('The body must be a JSON object.');
    const stray = Object.keys(body).find((key) => !names.includes(key));
    if (stray !== undefined) throw malformed(`The body has no field ${suggesting(stray, names)}`);
    return checked(Input, fields, ({ name }) => body[name]);
  };
  return parameter(read, ApiBody({ schema: objectSchema(fields) }));
}

/** A body that the ledger validates itself, as it does every command. */
export function CommandBody(schema: Schema): ParameterDecorator {
  return parameter((request) => readJson(request.raw), ApiBody({ schema }));
}

/** The request, whose body is a file that has yet to be read. */
export type Upload = IncomingMessage;

function uploadOf({ headers, raw }: FastifyRequest): Upload {
  if (!/^multipart\//i.test(headers['content-type'] ?? '')) return raw;
  throw malformed('Send the file itself as the body, and not a form. With curl, use --data-binary @FILE.');
}

export function FileBody(description: string): ParameterDecorator {
  const schema = { type: 'string', format: 'binary' };
  return parameter(uploadOf, ApiBody({ description, schema }), ApiConsumes('application/octet-stream'));
}

export function IdempotencyKey(): ParameterDecorator {
  const description =
    'Any text of up to 255 characters. Sent again, it gives the first answer and writes nothing.';
  return parameter(
    (request) => request.headers['idempotency-key'],
    ApiHeader({ name: 'Idempotency-Key', required: false, description }),
  );
}

import { gzip } from 'node:zlib';
import type { FastifyInstance } from 'fastify';

/** A command's answer is far below this, and a large game's sheets are a hundred times above it. */
const WORTH_COMPRESSING = 16 * 1024;

const ACCEPTS_GZIP = /(^|,)\s*gzip\s*(;\s*q=(1|0\.0*[1-9])[\d.]*\s*)?(,|$)/i;

/** Whole answers only. A stream would be held back until the compressor had enough of it. */
export function compressLargeAnswers(fastify: FastifyInstance): void {
  fastify.addHook('onSend', ({ headers }, reply, payload, done) => {
    if (typeof payload !== 'string' || payload.length < WORTH_COMPRESSING) return done();
    reply.header('vary', 'accept-encoding');
    if (!ACCEPTS_GZIP.test(headers['accept-encoding'] ?? '')) return done();
    gzip(payload, { level: 1 }, (error, bytes) => {
      if (error) return done();
      reply.header('content-encoding', 'gzip').removeHeader('content-length');
      done(null, bytes);
    });
  });
}

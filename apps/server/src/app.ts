import 'reflect-metadata';
import { Module, type DynamicModule } from '@nestjs/common';
import { APP_GUARD, NestFactory } from '@nestjs/core';
import { FastifyAdapter, type NestFastifyApplication } from '@nestjs/platform-fastify';
import type { FastifyReply } from 'fastify';
import { Ledger } from '#ledger';
import { openReader, Reader } from '#projections';
import { AccessGuard } from './access/access.guard.js';
import { RateLimiter } from './access/rate-limiter.js';
import { CampaignsController } from './campaigns/campaigns.controller.js';
import { CatalogueController } from './campaigns/catalogue.controller.js';
import { DisputesController } from './history/disputes.controller.js';
import { ProofController } from './history/proof.controller.js';
import { TimelineController } from './history/timeline.controller.js';
import { leaveBodiesUnread } from './http/body.js';
import { guardBrowsers } from './http/browsers.js';
import { compressLargeAnswers } from './http/compression.js';
import { ProblemFilter, sendProblem } from './http/problem.filter.js';
import { serveWebApp } from './http/web-app.js';
import { ImportsController } from './imports/imports.controller.js';
import { Audiences } from './live/audiences.js';
import { LiveController } from './live/live.controller.js';
import { MembersController } from './members/members.controller.js';
import { serveOpenApi } from './openapi/document.js';
import { LOG, type Log } from './operating/log.js';
import { Metrics } from './operating/metrics.js';
import { OperatingController } from './operating/operating.controller.js';
import { CommandsController } from './play/commands.controller.js';
import { TableController } from './play/table.controller.js';
import { ReportsController } from './reports/reports.controller.js';
import { SETTINGS, type Settings } from './settings.js';

interface AppParts {
  readonly settings: Settings;
  readonly ledger: Ledger;
  readonly log: Log;
}

@Module({
  controllers: [
    CampaignsController,
    CatalogueController,
    CommandsController,
    TableController,
    LiveController,
    TimelineController,
    DisputesController,
    ProofController,
    ReportsController,
    ImportsController,
    MembersController,
    OperatingController,
  ],
  providers: [Audiences, Metrics, RateLimiter, { provide: APP_GUARD, useClass: AccessGuard }],
})
class AppModule {}

/** A name of 200 characters, each percent-encoded as four bytes. */
const MAX_PATH_PART = 2400;

export async function createApp({ settings, ledger, log }: AppParts): Promise<NestFastifyApplication> {
  const root: DynamicModule = {
    module: AppModule,
    providers: [
      { provide: SETTINGS, useValue: settings },
      { provide: LOG, useValue: log },
      { provide: Ledger, useValue: ledger },
      { provide: Reader, useValue: openReader(ledger, { live: true }) },
    ],
  };
  const adapter = new FastifyAdapter({
    skipMiddie: true,
    return503OnClosing: false,
    // A HEAD of the live stream or of an export would do all the work of a GET.
    exposeHeadRoutes: false,
    routerOptions: { maxParamLength: MAX_PATH_PART },
    frameworkErrors: (error: Error, _request: unknown, reply: FastifyReply) => sendProblem(error, reply, log),
  });
  const app = await NestFactory.create<NestFastifyApplication>(root, adapter, {
    logger: false,
    bodyParser: false,
    abortOnError: false,
  });
  const fastify = adapter.getInstance();
  const metrics = app.get(Metrics);

  // The route's pattern is logged, and never the URL, where a client might have put a token.
  fastify.addHook('onResponse', ({ method, routeOptions }, { statusCode: status, elapsedTime }, done) => {
    const request = { method, route: routeOptions.url ?? 'unknown', status };
    metrics.requests.inc(request);
    log.debug({ ...request, ms: Math.round(elapsedTime) }, 'Answered');
    done();
  });
  app.useGlobalFilters(new ProblemFilter(log));
  leaveBodiesUnread(fastify);
  compressLargeAnswers(fastify);
  guardBrowsers(fastify, settings.publicUrl);
  await serveWebApp(fastify);
  serveOpenApi(app);
  return app;
}

import { Observable, type OperatorFunction } from 'rxjs';
import type { CampaignEvent } from '#campaign';
import type { Step } from './projection.js';

/** The rows that each event gives, if any. It does what `mergeMap` would, without a subscription for every step. */
export function rowsOfEvents<Own>(
  rowsOf: (event: CampaignEvent, step: Step) => readonly Own[] | undefined,
): OperatorFunction<Step, Own> {
  return (steps) =>
    new Observable<Own>((rows) =>
      steps.subscribe({
        next: (step) => {
          try {
            for (const event of step.commit.events) {
              const own = rowsOf(event, step);
              if (own) for (const row of own) rows.next(row);
            }
          } catch (error) {
            rows.error(error);
          }
        },
        error: (error: unknown) => rows.error(error),
        complete: () => rows.complete(),
      }),
    );
}

import { keepPreviousData, useQuery, type UseQueryResult } from '@tanstack/react-query';
import { unwrap, type Schemas } from '#client';
import { useCampaign, type Connection } from '../api/campaign.js';

/** What a retcon does with one entry. */
export interface Choice {
  readonly entry: number;
  readonly kind: 'void' | 'replace' | 'keep' | 'leave';
  /** The replacement, in the notation. */
  readonly line?: string;
}

export type Plan = readonly Choice[];

/** The fields that a retcon and a ruling share. */
export type Corrections = Pick<Schemas['RetconCommand'], 'void' | 'replace' | 'with' | 'keep' | 'preview'>;

/** The ruling or retcon that would carry out a plan. */
export type Carrier = (fields: Corrections & { reason: string }) => Schemas['Command'];

interface Previewed {
  readonly view: Schemas['PreviewView'];
  /** Exactly what was previewed, with its token. */
  readonly corrections: Corrections;
}

export function withChoices(plan: Plan, choices: Plan): Plan {
  const others = plan.filter(({ entry }) => !choices.some((choice) => choice.entry === entry));
  return [...others, ...choices].sort((one, other) => one.entry - other.entry);
}

export function changesHistory(plan: Plan): boolean {
  return plan.some(({ kind }) => kind === 'void' || kind === 'replace');
}

export interface Question {
  readonly plan: Plan;
  readonly reason: string;
}

/** The reason becomes a kept entry's override, and so part of the preview. Otherwise typing it changes nothing. */
export function questionOf(plan: Plan, reason: string): Question {
  const matters = reason.trim() !== '' && plan.some(({ kind }) => kind === 'keep');
  return { plan, reason: matters ? reason : 'What if' };
}

async function preview(
  { api, path }: Connection,
  { plan, reason }: Question,
  carrier: Carrier,
  signal: AbortSignal,
): Promise<Previewed> {
  const entries = (kind: Choice['kind']): string[] | undefined => {
    const chosen = plan.filter((choice) => choice.kind === kind);
    return chosen.length > 0 ? chosen.map(({ entry }) => String(entry)) : undefined;
  };
  const parsed = await Promise.all(
    plan
      .filter(({ kind }) => kind === 'replace')
      .map(({ line }) =>
        unwrap(api.POST('/api/campaigns/{campaign}/parse', { params: { path }, body: { line } })),
      ),
  );
  const corrections = {
    void: entries('void'),
    keep: entries('keep'),
    replace: entries('replace'),
    with: parsed.length > 0 ? parsed.map(({ command }) => command) : undefined,
  };
  const command = carrier({ reason, ...corrections });
  const view = await unwrap(
    api.POST('/api/campaigns/{campaign}/preview', { params: { path }, body: { command }, signal }),
  );
  return { view, corrections: { ...corrections, preview: view.token } };
}

/** Unlike a view, it doesn't follow play: what a GM records is what they read, or it is refused as stale. */
export function usePreview(question: Question, carrier: Carrier): UseQueryResult<Previewed> {
  const open = useCampaign();
  return useQuery({
    queryKey: ['retcon', open.id, question.plan, carrier({ reason: question.reason })],
    queryFn: ({ signal }) => preview(open, question, carrier, signal),
    enabled: changesHistory(question.plan),
    placeholderData: keepPreviousData,
    staleTime: Infinity,
    gcTime: 0,
  });
}

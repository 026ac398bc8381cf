import type { ReactNode } from 'react';
import type { Schemas } from '#client';
import { useCampaign } from '../api/campaign.js';
import { signed } from '../ui/words.js';

interface Props {
  readonly skills: readonly Schemas['Rating'][];
  readonly cap: number;
  /** Fills one rung. `held` names the skills on it. */
  readonly children: (rung: { rating: number; label: string; held: string[] }) => ReactNode;
}

/** The skill columns, from the top down: each rating up to the cap, and any other that is held. */
export function SkillLadder({ skills, cap, children }: Props): ReactNode {
  const { ladder } = useCampaign().campaign;
  const usual = Array.from({ length: cap }, (_, index) => index + 1);
  const ratings = [...new Set([...usual, ...skills.map(({ rating }) => rating)])].toSorted((a, b) => b - a);
  return ratings.map((rating) => {
    const label = `${ladder.find((rung) => rung.rating === rating)?.word ?? ''} ${signed(rating)}`.trim();
    const held = skills.filter((skill) => skill.rating === rating).map(({ name }) => name);
    return (
      <div key={rating} className="ruled">
        <span>{label}</span>
        <div className="skill-columns">{children({ rating, label, held })}</div>
      </div>
    );
  });
}

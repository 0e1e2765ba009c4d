import { useEffect, useRef, useState } from "preact/hooks";
import type { Experiment } from "../../experiment/experiment.ts";
import { useLab } from "../lab/context.ts";

/** What `ask` says about the experiment on screen. It is asked only while the view is mounted. */
export function useAnswer<T>(ask: (experiment: Experiment) => Promise<T | null>): T | null {
  const lab = useLab();
  const experiment = lab.solution.value?.experiment;
  const [answer, setAnswer] = useState<T | null>(null);
  const newest = useRef<Experiment | undefined>(undefined);
  useEffect(() => {
    if (!experiment) return;
    newest.current = experiment;
    const isNewest = () => newest.current === experiment;
    ask(experiment).then(
      // A late answer is still shown, or nothing would move during a replay or a drag.
      (value) => (value !== null || isNewest()) && setAnswer(value),
      (error) => {
        if (!isNewest()) return;
        setAnswer(null);
        lab.report(error);
      },
    );
    return () => {
      newest.current = undefined;
    };
  }, [experiment]);
  return answer;
}

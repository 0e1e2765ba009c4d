import type { Question } from "../../lessons/lesson.ts";
import { useTranslate } from "../lab/context.ts";

/** A paragraph that does not break its line inside "(2, 1)" or "b = 0". */
export function Prose({ text }: { text: string }) {
  return <p>{text.replace(/\d, [−\d]| [=≤] /g, (part) => part.replaceAll(" ", "\u00a0"))}</p>;
}

export function Prediction({
  question,
  onChoose,
}: {
  question: Question;
  onChoose(choice: number): void;
}) {
  return (
    <div class="row">
      <strong>{question.text}</strong>
      <div class="row">
        {question.choices.map((choice, index) => (
          <button key={index} type="button" class="button" onClick={() => onChoose(index + 1)}>
            {choice}
          </button>
        ))}
      </div>
    </div>
  );
}

export function Verdict({ question, choice }: { question: Question; choice: number }) {
  const t = useTranslate();
  const isRight = choice === question.answer;
  const answer = question.choices[question.answer - 1] ?? "";
  return (
    <>
      <p>
        <span class="muted">{question.text}</span>{" "}
        <strong class={isRight ? "lesson-right" : "lesson-wrong"}>
          {t(isRight ? "lessons.right" : "lessons.wrong", { answer })}
        </strong>
      </p>
      <Prose text={question.explanation} />
    </>
  );
}

import type { Question } from "../../lessons/lesson.ts";
import { useTranslate } from "../lab/context.ts";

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
      <p>{question.explanation}</p>
    </>
  );
}

import type { VNode } from "preact";
import { useId, useRef, useState } from "preact/hooks";
import { commonText } from "#lib/text/common";
import { Label, Range, type SliderProps } from "./fields";
import "./number-slider.css";

interface NumberSliderProps extends SliderProps {
  readonly unit: string;
  /** The most that can be typed, where the slider's last notch is a word and not a number. */
  readonly mostTyped?: number;
}

/** A slider, with a box for typing an exact value. */
export function NumberSlider({ unit, mostTyped, ...props }: NumberSliderProps): VNode {
  const { label, value, min = 0, show = (number) => `${number} ${unit}`, onChange } = props;
  const most = mostTyped ?? props.max;
  const id = useId();
  /** The text as typed, which need not be a value yet. */
  const [draft, setDraft] = useState<string>();
  const [isRefused, setRefused] = useState(false);
  /** The value before this typing began. On the way to 1000, the box holds 1, 10 and 100. */
  const before = useRef(value);

  function type({ value: text, valueAsNumber, validity }: HTMLInputElement): void {
    if (draft === undefined) before.current = value;
    const isInRange = valueAsNumber >= min && valueAsNumber <= most;
    setDraft(text);
    setRefused(!isInRange && (text !== "" || validity.badInput));
    onChange(isInRange ? Math.round(valueAsNumber) : before.current);
  }

  function slide(number: number): void {
    setDraft(undefined);
    setRefused(false);
    onChange(number);
  }

  return (
    <div class="field slider typed">
      <label for={id}>
        <Label text={label} hint={props.hint} />
      </label>
      <Range {...props} id={id} show={show} onChange={slide} />
      <label class="number-box">
        <input
          type="number"
          class="text-input"
          inputMode="numeric"
          aria-label={commonText.withUnit(label, unit)}
          aria-invalid={isRefused && draft !== undefined}
          {...{ min, max: most }}
          value={draft ?? (value > most ? "" : value)}
          placeholder={value > most ? show(value) : String(value)}
          onFocus={(event) => event.currentTarget.select()}
          onInput={(event) => type(event.currentTarget)}
          onBlur={(event) => {
            // Text that is no number reads as empty, so a render would see nothing to replace.
            if (event.currentTarget.validity.badInput) event.currentTarget.value = "";
            setDraft(undefined);
          }}
        />
        <span aria-hidden="true">{value <= most && unit}</span>
      </label>
      {isRefused && (
        <p class="error" role="alert">
          {commonText.outOfRange(label, min, most, show(value))}
        </p>
      )}
    </div>
  );
}

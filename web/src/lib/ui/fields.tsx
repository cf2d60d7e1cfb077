import type { VNode } from "preact";
import { useId } from "preact/hooks";
import "./fields.css";

interface FieldProps<T> {
  readonly label: string;
  readonly value: T;
  readonly onChange: (value: T) => void;
}

export function Label({ text, hint }: { text: string; hint?: string }): VNode {
  return (
    <span class="field-label">
      {text}
      {hint && <small>{hint}</small>}
    </span>
  );
}

export function Toggle(props: FieldProps<boolean> & { readonly hint?: string }): VNode {
  return (
    <label class="field">
      <Label text={props.label} hint={props.hint} />
      <input
        type="checkbox"
        class="toggle"
        checked={props.value}
        onChange={(event) => props.onChange(event.currentTarget.checked)}
      />
    </label>
  );
}

export interface SliderProps extends FieldProps<number> {
  readonly min?: number;
  readonly max: number;
  readonly step?: number;
  readonly hint?: string;
  readonly show?: (value: number) => string;
}

/** A slider's track, with no label. */
export function Range(props: SliderProps & { readonly id?: string }): VNode {
  const { min = 0, max, value, show = String } = props;
  return (
    <input
      type="range"
      id={props.id}
      min={min}
      max={max}
      step={props.step}
      value={value}
      aria-valuetext={show(value)}
      style={{ "--filled": `${((value - min) / (max - min)) * 100}%` }}
      onInput={(event) => props.onChange(event.currentTarget.valueAsNumber)}
    />
  );
}

export function Slider(props: SliderProps): VNode {
  const id = useId();
  return (
    <label class="field slider" for={id}>
      <Label text={props.label} hint={props.hint} />
      <Range {...props} id={id} />
      <b aria-hidden="true">{(props.show ?? String)(props.value)}</b>
    </label>
  );
}

interface ChoiceProps<T extends string> extends FieldProps<T> {
  readonly options: readonly (readonly [value: T, name: string])[];
  /** Whether the label is shown, and not only spoken. */
  readonly captioned?: boolean;
}

export function Choice<T extends string>(props: ChoiceProps<T>): VNode {
  const group = useId();
  const { length } = props.options;
  return (
    <fieldset class="choice" style={{ "--columns": String(length > 4 ? 3 : length) }}>
      <legend class={props.captioned ? "caption" : "unseen"}>{props.label}</legend>
      {props.options.map(([value, name]) => (
        <label key={value}>
          <input
            type="radio"
            name={group}
            checked={value === props.value}
            onChange={() => props.onChange(value)}
          />
          {name}
        </label>
      ))}
    </fieldset>
  );
}

/** As `Choice`, for more options than would fit side by side. */
export function Select<T extends string>({
  label,
  options,
  value,
  onChange,
}: ChoiceProps<T>): VNode {
  return (
    <label class="field select">
      <Label text={label} />
      <select
        class="text-input"
        value={value}
        onChange={(event) => onChange(options[event.currentTarget.selectedIndex]?.[0] ?? value)}
      >
        {options.map(([value, name]) => (
          <option key={value} value={value}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
}

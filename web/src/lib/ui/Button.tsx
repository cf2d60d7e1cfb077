import type { LucideIcon } from "lucide-preact";
import type { ButtonHTMLAttributes, VNode } from "preact";
import "./button.css";

interface Look {
  readonly icon?: LucideIcon;
  readonly tone?: "primary" | "plain" | "quiet" | "danger";
}

type ButtonProps = Look & ButtonHTMLAttributes<HTMLButtonElement>;

export function Button({ icon: Icon, tone = "plain", children, ...rest }: ButtonProps): VNode {
  return (
    <button type="button" class={`button ${tone}`} {...rest}>
      {Icon && <Icon size={18} aria-hidden="true" />}
      {children}
    </button>
  );
}

interface LinkProps extends Look {
  readonly href: string;
  readonly download?: string;
  readonly target?: "_blank";
  readonly children: string;
}

export function LinkButton({ icon: Icon, tone = "plain", children, ...rest }: LinkProps): VNode {
  return (
    <a class={`button ${tone}`} {...rest}>
      {Icon && <Icon size={18} aria-hidden="true" />}
      {children}
    </a>
  );
}

interface IconButtonProps extends ButtonHTMLAttributes<HTMLButtonElement> {
  readonly icon: LucideIcon;
  readonly label: string;
}

export function IconButton({ icon: Icon, label, ...rest }: IconButtonProps): VNode {
  return (
    <button type="button" class="button quiet square" aria-label={label} title={label} {...rest}>
      <Icon size={22} aria-hidden="true" />
    </button>
  );
}

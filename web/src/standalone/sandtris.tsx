import { mountStandalone } from "#shared/mount";
import { loadRules } from "../sand/rules";
import { SandPage } from "../sand/SandPage";

mountStandalone(loadRules, <SandPage />);

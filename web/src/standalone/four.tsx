import { mountStandalone } from "#shared/mount";
import { LocalPage } from "../four/LocalPage";
import { loadRules } from "../four/rules";

mountStandalone(loadRules, <LocalPage />);

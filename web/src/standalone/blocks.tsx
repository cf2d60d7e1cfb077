import { mountStandalone } from "#shared/mount";
import { BlocksPage } from "../blocks/BlocksPage";
import { loadRules } from "../blocks/rules";

mountStandalone(loadRules, <BlocksPage />);

import { BlocksPage } from "../../blocks/BlocksPage";
import { loadRules } from "../../blocks/rules";
import { BLOCKS_KIT } from "../../blocks/versus/kit";
import { mountFallingGame } from "../falling";

mountFallingGame(loadRules, BlocksPage, BLOCKS_KIT);

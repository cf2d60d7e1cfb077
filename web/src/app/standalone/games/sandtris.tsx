import { loadRules } from "#games/sand/rules";
import { SandPage } from "#games/sand/SandPage";
import { SAND_ADAPTER } from "#games/sand/versus/adapter";
import { mountFallingGame } from "../falling";

mountFallingGame(loadRules, SandPage, SAND_ADAPTER);

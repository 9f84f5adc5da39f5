import { wireSearch } from "../search/box.js";
import { wireTheme } from "../theme.js";

wireTheme();
wireSearch();

import { attendRoom } from "../room/attend.js";
import { wireSearch } from "../search/box.js";
import { wireTheme } from "../theme.js";

wireTheme();
wireSearch();
void attendRoom();

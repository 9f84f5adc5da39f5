import { attendRoom } from "../room/attend.js";
import { wireTheme } from "../theme.js";

wireTheme();
void attendRoom();

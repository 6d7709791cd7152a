import "./embed-this.js";
import "./header.js";
import "../widgets/notices.js";
import "../widgets/progress.js";

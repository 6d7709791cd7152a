// First, since a room opens its study as soon as its elements are defined.
import "./studies.js";
import "./embed-this.js";
import "./header.js";
import "../widgets/notices.js";
import "../widgets/progress.js";

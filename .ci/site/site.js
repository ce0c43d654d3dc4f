// The site in a real browser. One file runs them all, so that they share one Chromium.
import "./tests/engine.js";
import "./tests/games.js";
import "./tests/classroom.js";

// Tells a browser that is too old for the page so. It is a classic script in ES5, which any browser can read.

(function () {
  var RUSSIAN = "Этот браузер слишком старый для игры: нужен Chrome 109, Firefox 115, Safari 15 или новее.";
  var ENGLISH = "This browser is too old for the game: it needs Chrome 109, Firefox 115, Safari 15 or newer.";

  function canRunPage() {
    return (
      "noModule" in document.createElement("script") &&
      "replaceChildren" in Element.prototype &&
      "replaceAll" in String.prototype &&
      "PointerEvent" in window &&
      "CSS" in window &&
      CSS.supports("aspect-ratio", "1") &&
      CSS.supports("translate", "1px")
    );
  }

  /** Only a browser that has module workers reads the option `type`. The getter throws, so that none is started. */
  function hasModuleWorkers() {
    var wasRead = false;
    var options = Object.defineProperty({}, "type", {
      get: function () {
        wasRead = true;
        throw new Error("no worker is wanted");
      },
    });
    try {
      new Worker("", options).terminate();
    } catch (_error) {
      // It is the getter's, or this browser has no workers at all.
    }
    return wasRead;
  }

  function canRunController() {
    var isStatic = document.querySelector('meta[name="amazons-static"]') !== null;
    var hasImportMaps = "supports" in HTMLScriptElement && HTMLScriptElement.supports("importmap");
    if (document.querySelector('script[type="importmap"]') && !hasImportMaps) return false;
    return !isStatic || (typeof WebAssembly === "object" && hasModuleWorkers());
  }

  /**
   * @param {string} language
   * @param {string} sentence
   */
  function say(language, sentence) {
    var paragraph = document.createElement("p");
    paragraph.lang = language;
    paragraph.textContent = sentence;
    // The style sheets may be beyond this browser too.
    paragraph.style.cssText = "margin: 1em; padding: 1em; font: 20px/1.4 sans-serif; color: #000; background: #fff";
    document.body.appendChild(paragraph);
  }

  if (canRunPage() && canRunController()) return;
  document.documentElement.setAttribute("data-too-old", "");
  document.body.textContent = "";
  say("ru", RUSSIAN);
  say("en", ENGLISH);
})();

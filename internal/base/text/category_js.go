package text

import "syscall/js"

var pluralRules = map[string]js.Value{}

// pluralCategory asks the browser, which has CLDR already, so that the engine need not bring x/text's tables.
func pluralCategory(lang, number string) string {
	if _, ok := pluralRules[lang]; !ok {
		pluralRules[lang] = js.Global().Get("Intl").Get("PluralRules").New(lang)
	}
	return pluralRules[lang].Call("select", number).String()
}

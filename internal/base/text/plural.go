package text

import "strings"

// A sentence chooses among forms by a number as ICU's MessageFormat does, with # for the number:
//
//	{count, plural, =0 {No one is} one {# student is} other {# students are}} here.
const pluralMark = ", plural,"

// withForms replaces each choice in a sentence by the form that its number takes.
func (m Message) withForms(sentence, lang string) string {
	for {
		head, rest, found := strings.Cut(sentence, pluralMark)
		start := strings.LastIndex(head, "{")
		if !found || start < 0 {
			return sentence
		}
		name := head[start+1:]
		number := m.argument(name, lang)
		forms, rest := readForms(rest)
		form, ok := forms["="+number]
		if !ok {
			if form, ok = forms[pluralCategory(lang, number)]; !ok {
				form = forms["other"]
			}
		}
		sentence = head[:start] + strings.ReplaceAll(form, "#", "{"+name+"}") + rest
	}
}

// readForms reads up to the brace that ends a choice.
func readForms(choice string) (forms map[string]string, rest string) {
	forms = map[string]string{}
	depth, labelAt, formAt := 0, 0, 0
	for i, r := range choice {
		switch r {
		case '{':
			if depth++; depth == 1 {
				formAt = i + 1
			}
		case '}':
			if depth--; depth < 0 {
				return forms, choice[i+1:]
			} else if depth == 0 {
				forms[strings.TrimSpace(choice[labelAt:formAt-1])], labelAt = choice[formAt:i], i+1
			}
		}
	}
	return forms, ""
}

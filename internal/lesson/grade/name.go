package grade

import (
	"path"
	"slices"
	"strings"
)

// name calls each submission by what tells its path from the others'. The last part is not enough, since a student
// who hands in twice has a row for each of the files in their folder. A download has its student's name after the prefix.
func name(submissions []Submission, prefix string) {
	var common []string
	for i, submission := range submissions {
		folders := strings.Split(submission.Path, "/")
		if folders = folders[:len(folders)-1]; i == 0 {
			common = folders
		}
		shared := 0
		for shared < min(len(common), len(folders)) && common[shared] == folders[shared] {
			shared++
		}
		common = common[:shared]
	}
	for i, submission := range submissions {
		parts := strings.Split(submission.Path, "/")[len(common):]
		for j, part := range parts {
			if extension := path.Ext(part); slices.Contains([]string{".java", ".star", ".zip"}, strings.ToLower(extension)) {
				part = strings.TrimSuffix(part, extension)
			}
			parts[j] = strings.TrimPrefix(part, prefix)
		}
		submissions[i].Name = strings.Join(parts, "/")
	}
}

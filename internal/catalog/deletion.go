package catalog

// Deletion says what deleting an entry's resources destroys.
type Deletion struct{}

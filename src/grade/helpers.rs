//! Gives each script the files that it imports, and never another student's.
//!
//! Where a course site says whose a file is, a script may import any of that student's. Elsewhere
//! the file beside it may be a classmate's, so it can be imported only if it is plainly no
//! submission: it only defines things, and none of them is a function that a level asks for.

use super::{
    class::ClassFile,
    owners::{Evidence, Owner},
    sites::{split_copy_number, without_revision},
};
use crate::script::{Program, ScriptError};
use serde::{Deserialize, Serialize};
use std::{
    collections::{BTreeMap, BTreeSet, HashMap, HashSet},
    sync::Arc,
};

/// A script is given no more imports than this, which is more than a run allows.
const MOST_IMPORTS: usize = 300;

/// A student's code, with all that it needs to run.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct Script {
    pub(crate) text: String,
    /// The files that it imports, by name.
    pub(crate) imports: BTreeMap<String, String>,
}

impl Script {
    pub(crate) fn compile(&self, name: &str) -> Result<Program, ScriptError> {
        Program::with_imports(name, &self.text, &self.imports)
    }
}

/// The files that may import each other: a folder, and the key and attempt of their owner. Loose
/// files have neither of those.
type Scope<'a> = (&'a str, &'a str, &'a str);

/// Which of a class's scripts import which. Files are known by their indices.
pub(super) struct Imports<'a> {
    files: &'a [Arc<ClassFile>],
    owners: &'a [Owner],
    /// For each file, the files that it imports itself, by the names that it calls them.
    direct: Vec<BTreeMap<&'a str, usize>>,
    /// The scripts, by their scope and the name that `import` knows them by.
    modules: HashMap<(Scope<'a>, &'a str), usize>,
}

/// Returns the names that a script imports. It need not compile, since a broken script's helper is
/// still no submission.
pub(super) fn modules_named_in(script: &str) -> impl Iterator<Item = &str> {
    let statements = script
        .lines()
        .flat_map(|line| line.split('#').take(1))
        .flat_map(|line| line.split([';', ':']));
    let lists = statements.map(str::trim).filter_map(|statement| {
        let from = || statement.strip_prefix("from ")?.split_whitespace().next();
        statement.strip_prefix("import ").or_else(from)
    });
    lists.flat_map(|list| list.split(',')).filter_map(|item| item.split_whitespace().next())
}

fn scope_of(owner: &Owner) -> Scope<'_> {
    match owner.evidence {
        Evidence::Loose => (&owner.folder, "", ""),
        Evidence::Site | Evidence::Layout => (&owner.folder, &owner.key, &owner.attempt),
    }
}

impl<'a> Imports<'a> {
    /// Links the scripts. `functions` are those that the levels ask for.
    pub(super) fn of(files: &'a [Arc<ClassFile>], owners: &'a [Owner], functions: &[&str]) -> Self {
        let scripts =
            Vec::from_iter((0..files.len()).filter(|&index| files[index].script().is_some()));
        let mut modules = HashMap::new();
        for &index in &scripts {
            let owner = &owners[index];
            modules.insert((scope_of(owner), owner.stem.as_str()), index);
        }
        // A site may have numbered a file that was handed in twice, and the script does not know.
        for &index in scripts.iter().filter(|&&index| owners[index].evidence != Evidence::Loose) {
            let owner = &owners[index];
            let stem = without_revision(split_copy_number(&owner.stem).0);
            modules.entry((scope_of(owner), stem)).or_insert(index);
        }
        let mut imports = Self { files, owners, direct: Vec::new(), modules };
        imports.direct = (0..files.len()).map(|index| imports.wanted_by(index)).collect();
        imports.forbid_classmates(&scripts, functions);
        imports
    }

    /// Finds what a file imports among its owner's files, or else among the loose ones beside it.
    fn wanted_by(&self, index: usize) -> BTreeMap<&'a str, usize> {
        let owner = &self.owners[index];
        let find = |module: &'a str| {
            let scopes = [scope_of(owner), (owner.folder.as_str(), "", "")];
            let found = scopes.into_iter().find_map(|scope| self.modules.get(&(scope, module)))?;
            (*found != index).then_some((module, *found))
        };
        modules_named_in(self.files[index].script().unwrap_or_default()).filter_map(find).collect()
    }

    /// Takes out each import of what may be another student's submission.
    fn forbid_classmates(&mut self, scripts: &[usize], functions: &[&str]) {
        let imported = self.imported();
        let mut main_counts = HashMap::<Scope, usize>::new();
        for &index in scripts.iter().filter(|index| !imported.contains(index)) {
            let owner = &self.owners[index];
            *main_counts.entry(scope_of(owner)).or_default() += usize::from(owner.level.is_none());
        }
        let is_allowed = |index: usize| {
            let owner = &self.owners[index];
            let is_one_students = match owner.evidence {
                Evidence::Site => true,
                Evidence::Layout => {
                    main_counts.get(&scope_of(owner)).is_none_or(|&count| count <= 1)
                }
                Evidence::Loose => false,
            };
            is_one_students || self.is_library(index, functions)
        };
        let allowed: HashSet<usize> =
            imported.into_iter().filter(|&index| is_allowed(index)).collect();
        for imports in &mut self.direct {
            imports.retain(|_, index| allowed.contains(index));
        }
    }

    /// Whether a file does nothing by itself, and answers no level.
    fn is_library(&self, index: usize, functions: &[&str]) -> bool {
        let Ok(program) = self.script(index).compile("helper.py") else { return false };
        !program.acts()
            && functions.iter().all(|function| program.parameters_of(function).is_none())
    }

    fn imported(&self) -> HashSet<usize> {
        self.direct.iter().flat_map(|imports| imports.values().copied()).collect()
    }

    /// Returns the files that one imports, itself or through others, by their modules' names.
    fn reached_from(&self, index: usize) -> BTreeMap<&'a str, usize> {
        let mut reached = BTreeMap::new();
        let mut waiting = vec![index];
        while let Some(importer) = waiting.pop() {
            for (&module, &file) in &self.direct[importer] {
                if reached.len() < MOST_IMPORTS && !reached.contains_key(module) {
                    reached.insert(module, file);
                    waiting.push(file);
                }
            }
        }
        reached
    }

    /// Returns the files that are there only to be imported. Scripts that import each other in a
    /// ring, with none outside it, all stay submissions. So does one that is named after a level.
    pub(super) fn helpers(&self) -> BTreeSet<usize> {
        let imported = self.imported();
        let mains = (0..self.files.len()).filter(|index| !imported.contains(index));
        let reached = mains.flat_map(|main| self.reached_from(main).into_values());
        reached.filter(|&index| self.owners[index].level.is_none()).collect()
    }

    /// Returns a file's script with its imports.
    pub(super) fn script(&self, index: usize) -> Script {
        let text_of = |index: usize| self.files[index].script().unwrap_or_default().to_owned();
        let owner = &self.owners[index];
        // A file beside it that is also among the class's goes by the class's rules.
        let is_outside_class = |name: &str| {
            !self
                .modules
                .contains_key(&((owner.folder.as_str(), "", ""), name.trim_end_matches(".py")))
        };
        let mut imports = self.files[index].beside.clone();
        imports.retain(|name, _| is_outside_class(name));
        for (module, file) in self.reached_from(index) {
            imports.insert(format!("{module}.py"), text_of(file));
        }
        Script { text: text_of(index), imports }
    }
}

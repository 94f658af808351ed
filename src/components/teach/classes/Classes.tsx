import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Grading } from '../grade/Grading.tsx';
import { readAddress } from '../stored/places.ts';
import { ClassList } from './ClassList.tsx';
import { ClassScreen } from './ClassScreen.tsx';
import './classes.css';

/** The list of classes, one class, or one of its gradebooks: whichever the address names. */
export function Classes(): JSX.Element {
  const [{ classId, place }, setAddress] = useState(readAddress(''));
  useEffect(() => {
    const follow = (): void => setAddress(readAddress(location.hash));
    follow();
    addEventListener('hashchange', follow);
    return () => removeEventListener('hashchange', follow);
  }, []);

  // A class stays in memory behind its gradebook, so that going back is quick and finds it as it was.
  return (
    <>
      {place && <Grading isOpening />}
      {classId && <ClassScreen key={classId} id={classId} isHidden={place !== null} />}
      {!classId && !place && <ClassList />}
    </>
  );
}
